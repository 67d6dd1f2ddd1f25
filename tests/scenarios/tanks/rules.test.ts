import { describe, expect, test } from 'vitest';
import { duel } from './duel.ts';

const HAIR = 1e-6;
/** The enemy's state after the player has stood at each of these distances for a tick. */
const after = (distances, tuning) => {
  const game = duel(tuning);
  return distances.map(game.at).at(-1);
};
const around = (before, value, tuning) => [-HAIR, 0, HAIR].map((off) => after([...before, value + off], tuning));

describe('thresholds, just below, at and just above', () => {
  test('gives chase at exactly 300', () => expect(around([], 300)).toEqual(['Chasing', 'Chasing', 'Patrolling']));
  test('keeps chasing at exactly 300', () => expect(around([250], 300)).toEqual(['Chasing', 'Chasing', 'Patrolling']));
  test('attacks at exactly 200', () => expect(around([250], 200)).toEqual(['Attacking', 'Attacking', 'Chasing']));
  test('keeps attacking at exactly 200', () =>
    expect(around([250, 150], 200)).toEqual(['Attacking', 'Attacking', 'Chasing']));
  test('goes from attack straight to patrol beyond 300', () =>
    expect(around([250, 150], 300)).toEqual(['Chasing', 'Chasing', 'Patrolling']));
  test('never goes from patrol straight to attack', () => expect(after([100])).toBe('Chasing'));

  test('the margin delays leaving, and not entering', () => {
    const tuning = { leaveMargin: 20 };
    expect(around([250], 320, tuning)).toEqual(['Chasing', 'Chasing', 'Patrolling']);
    expect(around([250, 150], 220, tuning)).toEqual(['Attacking', 'Attacking', 'Chasing']);
    expect(around([], 300, tuning)).toEqual(['Chasing', 'Chasing', 'Patrolling']);
  });

  test('senses out to one and a half times its range, and beyond that nothing', () => {
    const game = duel({ leaveMargin: 20 });
    expect([480, 480 + HAIR].map((distance) => (game.at(distance), game.run.facts(game.tank).distance))).toEqual([
      480,
      Infinity,
    ]);
  });

  test.each([[[]], [[250]], [[250, 150]]])('dies at exactly no health, from any state (%j)', (before) => {
    const states = [-HAIR, 0, HAIR].map((health) => {
      const game = duel();
      before.forEach(game.at);
      game.world.facts.health[game.tank] = health;
      return game.at(before.at(-1) ?? 600) === 'Dead';
    });
    expect(states).toEqual([true, true, false]);
  });

  test('picks another waypoint at exactly 100', () => {
    const picked = [-HAIR, 0, HAIR].map((off) => {
      const { run, world, tank, place } = duel({ sightRange: 0 });
      const waypoint = world.waypoint[tank];
      place(waypoint, 100 + off, 0);
      place(tank, 0, 0);
      run.step();
      return world.waypoint[tank] !== waypoint;
    });
    expect(picked).toEqual([true, true, false]);
  });
});

describe('fighting', () => {
  const standoff = (tuning) => {
    const game = duel(tuning);
    game.face(game.tank, 1, 0);
    game.at(150);
    game.at(150);
    return game;
  };

  test('fires every 2 s, with its hull still', () => {
    const game = standoff();
    const ticks = game.watch(400, 'shot').map(({ tick }) => tick);
    expect(ticks).toEqual([122, 242, 362]);
    expect(Math.abs(game.world.pose.x[game.tank])).toBeLessThan(1e-9);
  });

  test('dies on the fourth hit, explodes once, and returns whole after respawnTime', () => {
    const game = standoff({ shellDamage: 30, playerReloadTime: 0.5 });
    game.face(game.player, -1, 0);
    game.run.command({ type: 'control', name: 'fire', value: 1 });
    const healths = new Set();
    for (; game.state() !== 'Dead'; game.run.step()) healths.add(game.world.facts.health[game.tank]);
    expect([...healths]).toEqual([100, 70, 40, 10, -20]);
    expect([game.watch(299, 'explosion'), game.state(), game.run.metrics().kills]).toEqual([[], 'Dead', 1]);
    game.run.step();
    expect([game.state(), game.world.facts.health[game.tank]]).toEqual(['Patrolling', 100]);
  });

  test('reloads in every state', () => {
    const game = standoff();
    while (game.run.tick < 130) game.at(600);
    game.face(game.tank, 1, 0);
    game.at(150);
    game.at(150);
    expect(game.run.metrics().shots).toBe(2);
  });

  test('holds its fire until the barrel is on target, and the turret eases there without the hull', () => {
    const game = duel();
    game.at(150);
    game.face(game.tank, 0, 1);
    game.at(150);
    expect(game.watch(59, 'shot')).toEqual([]);
    const { channels, pose } = game.world;
    // At rate 1, 1/e of the angle is left after a second.
    expect(Math.atan2(channels.turretZ[game.tank], channels.turretX[game.tank]) / (Math.PI / 2)).toBeCloseTo(
      1 / Math.E,
      1,
    );
    expect(pose.headingZ[game.tank]).toBe(1);
    expect(game.watch(120, 'shot')).toHaveLength(1);
  });

  test.each([100, 500, 3000])('a shell at speed %s hits once, and never its shooter', (shellSpeed) => {
    const game = standoff({ shellSpeed, shellLife: 3, reloadTime: 10 });
    game.run.step(200);
    expect([game.world.facts.health[game.player], game.world.facts.health[game.tank], game.run.metrics().hits]).toEqual(
      [1970, 100, 1],
    );
  });

  test.each([100, 3000])('a shell at speed %s stops at a wall, even from a muzzle that pokes into it', (shellSpeed) => {
    const game = duel({ cover: 1, shellSpeed, sightRange: 0, patrolSpeed: 10 });
    const wall = game.world.layout.walls[1];
    game.place(game.player, -360, wall.maxZ + 1);
    game.place(game.tank, -360, wall.minZ - 30);
    game.face(game.player, 0, -1);
    game.run.command({ type: 'control', name: 'fire', value: 1 });
    expect(game.watch(30, 'impact')[0].z).toBeCloseTo(wall.maxZ);
    expect(game.run.metrics().hits).toBe(0);
  });

  test('a shell knocks a crate into the air', () => {
    const game = duel({ cover: 1, sightRange: 0 });
    const crate = game.world.all('crate').at(-1);
    game.place(crate, 100, 440);
    game.place(game.player, 0, 440);
    game.face(game.player, 1, 0);
    game.run.command({ type: 'control', name: 'fire', value: 1 });
    game.run.step(30);
    expect(game.world.pose.y[crate]).toBeGreaterThan(12);
    expect(game.world.pose.x[crate]).toBeGreaterThan(110);
  });

  test('does not see through a wall, and keeps a target that slips behind one for exactly memoryTime', () => {
    const game = duel({ cover: 1 });
    const hide = () => {
      game.place(game.tank, -125, 0);
      game.place(game.player, 125, 0);
      game.run.step();
      return game.state();
    };
    expect([hide(), game.at(250)]).toEqual(['Patrolling', 'Chasing']);
    expect(Array.from({ length: 121 }, hide).slice(-2)).toEqual(['Chasing', 'Patrolling']);
  });
});

describe('driving', () => {
  const patrol = (tuning, from, to) => {
    const game = duel({ sightRange: 0, ...tuning });
    const waypoint = game.world.waypoint[game.tank];
    game.place(game.player, 700, 450);
    game.place(game.tank, ...from);
    game.place(waypoint, ...to);
    game.face(game.tank, 1, 0);
    const secondsToArrive = () => {
      while (game.world.waypoint[game.tank] === waypoint && game.run.tick < 3600) game.run.step();
      const { x, z } = game.world.pose;
      return Math.hypot(x[game.tank] - to[0], z[game.tank] - to[1]) < game.run.tuning.waypointRadius + 6
        ? game.run.tick / 60
        : Infinity;
    };
    return { ...game, secondsToArrive };
  };

  test('covers 100 units a second, along its own forward axis', () => {
    const game = patrol({}, [-500, 0], [500, 0]);
    game.run.step(60);
    expect([game.world.pose.x[game.tank], game.world.pose.z[game.tank]]).toEqual([expect.closeTo(-400, 6), 0]);
  });

  test.each([
    [1, 100],
    [1, 300],
    [30, 300],
  ])(
    'reaches a waypoint beside it within %s units at speed %s, and does not orbit it',
    (waypointRadius, patrolSpeed) => {
      expect(patrol({ waypointRadius, patrolSpeed }, [0, 0], [0, 64]).secondsToArrive()).toBeLessThan(10);
    },
  );

  test('gets round a house that stands exactly in the way', () => {
    expect(patrol({ cover: 1, waypointRadius: 20 }, [-200, 0], [200, 0]).secondsToArrive()).toBeLessThan(10);
  });

  test('gets round a hull that stands exactly in the way', () => {
    const game = patrol({ waypointRadius: 20 }, [-200, 0], [200, 0]);
    game.place(game.player, 0, 0);
    expect(game.secondsToArrive()).toBeLessThan(9);
  });

  test('the autopilot yields at the first key, and returns after handBackTime', () => {
    const { run, player } = duel({ handBackTime: 1 });
    run.step(70);
    const press = (value) => run.command({ type: 'control', name: 'throttle', value });
    const seen = [run.active(player)[0].split('.')[0]];
    press(1);
    run.step();
    press(0);
    for (const ticks of [0, 60, 1]) seen.push((run.step(ticks), run.active(player)[0].split('.')[0]));
    expect(seen).toEqual(['Autopilot', 'Manual', 'Manual', 'Autopilot']);
  });
});

test('the war has two equal teams on square ground, at one tank to 200 × 200 units', () => {
  const { world } = duel({ war: 1, tankCount: 100 });
  expect(world.layout.bounds).toEqual({ minX: -1000, minZ: -1000, maxX: 1000, maxZ: 1000 });
  expect([0, 1].map((team) => world.hulls.filter((id) => world.channels.team[id] === team).length)).toEqual([50, 50]);
});
