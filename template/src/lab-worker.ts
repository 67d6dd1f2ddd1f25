import { serveLab } from 'stateyard';
import { listings } from './listings.ts';

serveLab(listings);
