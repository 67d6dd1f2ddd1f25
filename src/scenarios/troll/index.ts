import { freeSpotNear } from '../../core/walls.ts';
import { defineScenario } from '../../sim/scenario.ts';
import { knightMachine, trollMachine } from './machine.ts';
import { setting } from './setting.ts';
import { createWorld, glade, sense } from './world.ts';

export const troll = defineScenario({
  id: 'troll',
  title: 'Troll',
  hint: 'Drag the knight up to Tom, or press Enter to flip the threat. Tom thinks only once a second.',
  touchHint: 'Drag the knight up to Tom, or flip the threat. Tom thinks only once a second.',
  setting,
  machines: [trollMachine, knightMachine],
  presets: {
    jumpy: { help: 'Tom thinks every tick and scares from afar.', tuning: { thinkTime: 0, threatRange: 8 } },
    drowsy: { help: 'The knight can be past before Tom notices.', tuning: { thinkTime: 4, threatRange: 3.5 } },
  },
  layout: () => glade,
  createWorld,
  populate: ({ spawn }) => [spawn('troll', 0, 0), spawn('knight', -2.6, 2)],
  spawned({ physics, pose, kindOf }, id) {
    const radius = setting.kinds[kindOf(id)!].radius * pose.size[id];
    physics.addDisc(id, radius, radius * radius);
  },
  placed({ pose: { x, z }, physics, send }, id) {
    ({ x: x[id], z: z[id] } = freeSpotNear(glade.walls, glade.bounds, x[id], z[id], physics.radius[id]));
    send(id, 'dragged');
  },
  sense,
  move: ({ physics, all }) => physics.step(all('troll', 'knight')),
});
