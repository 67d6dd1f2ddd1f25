import { serveLab } from './analysis/lab/serve-lab.ts';
import { catalog } from './scenarios/catalog.ts';

serveLab(catalog);
