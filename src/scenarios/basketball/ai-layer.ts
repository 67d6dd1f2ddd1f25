// The layer that decides. Each state's exits are asked in the order written, and the first that may run does.

const hurry = { any: [['shotClock', '<=', 'hurryTime'], 'stuck'] } as const;
const openMan = { any: ['calledFor', { all: ['thinks', ['passGain', '>', 'passMargin']] }] } as const;
const inPost = {
  all: [
    ['position', '==', 2],
    ['hoopDistance', '<', 4.5],
  ],
} as const;
const farRolled = ['zone', '==', 3] as const;
const inAGame = { not: 'drill' } as const;

/** Sub-states that are written once and run under several states. */
export const parts = {
  Run: {
    help: 'Runs to the spot that the state above it chose.',
    color: '#8fd0ea',
    act: 'runToSpot',
  },
  Fetch: {
    help: 'Goes and gets a ball that nobody has.',
    color: '#d9b48f',
    initial: 'TraceBall',
    states: {
      TraceBall: {
        color: '#e3c08d',
        act: 'traceBall',
        exits: [{ name: 'InReach', when: ['ballDistance', '<=', 1.6], to: 'Pickup' }],
      },
      Pickup: {
        color: '#f0a868',
        act: 'reachForBall',
        exits: [{ name: 'GotAway', when: ['ballDistance', '>', 2.2], to: 'TraceBall' }],
      },
    },
  },
} as const;

const withBall = {
  color: '#ffb45c',
  initial: 'SizeUp',
  leave: { set: { posted: 0 } },
  interrupts: [
    { name: 'BallGone', when: { not: 'hasBall' }, to: 'Brain' },
    { name: 'MustClear', when: { all: ['mustClear', { not: { in: '.Pass' } }] }, to: '.Clear' },
    { name: 'HurryUp', when: { all: [hurry, { not: { in: '.Pass' } }] }, to: '.Jumpshot.Shoot' },
  ],
  states: {
    SizeUp: {
      help: 'Chooses what to do with the ball, once each reaction time.',
      color: '#ffd98a',
      act: 'sizeUp',
      exits: [
        { name: 'Drill', when: { all: ['drill', 'thinks', ['zone', '>=', 2]] }, do: 'askCoach', to: 'Jumpshot' },
        {
          name: 'AtTheRim',
          when: { all: ['thinks', inAGame, ['hoopDistance', '<=', 2], ['passGain', '<', 0.3]] },
          to: 'Drive',
        },
        {
          name: 'OpenFar',
          when: { all: ['thinks', inAGame, 'laneClear', 'behindArc', 'prefersFar'] },
          to: 'Jumpshot.Shoot',
        },
        { name: 'OpenLane', when: { all: ['thinks', inAGame, 'laneClear'] }, to: 'Drive' },
        { name: 'OpenMan', when: openMan, to: 'Pass' },
        { name: 'UseScreen', when: { all: ['thinks', 'screenSet'] }, to: 'Drive' },
        { name: 'PostUp', when: { all: ['thinks', ['zone', '==', 1], inPost] }, to: 'Keep' },
        { name: 'Near', when: { all: ['thinks', ['zone', '==', 1], { not: 'playRunning' }] }, to: 'Drive' },
        {
          name: 'MiddleOrFar',
          when: { all: ['thinks', ['zone', '>=', 2], { not: 'playRunning' }] },
          do: 'askCoach',
          to: 'Jumpshot',
        },
      ],
    },
    Jumpshot: {
      help: "Runs to the coach's spot, and shoots there or on the way.",
      color: '#ff8f5c',
      act: 'lookToScore',
      initial: 'Run',
      states: {
        Run: {
          use: 'Run',
          exits: [
            { name: 'AtSpot', when: ['toSpot', '<=', 'spotTolerance'], to: 'Shoot' },
            {
              name: 'OpenInside',
              when: { all: ['thinks', inAGame, { not: 'contested' }, { not: 'behindArc' }] },
              to: 'Shoot',
            },
            { name: 'OpenOutside', when: { all: ['thinks', inAGame, { not: 'contested' }, farRolled] }, to: 'Shoot' },
            {
              name: 'Dares',
              when: {
                all: ['thinks', inAGame, 'daring', { any: [['hoopDistance', '<=', 'closeRange'], 'spotFurther'] }],
              },
              to: 'Shoot',
            },
          ],
        },
        Shoot: { color: '#ff6b57', act: 'shootBall' },
      },
    },
    Drive: {
      help: 'Goes past his man to a near spot.',
      color: '#f78fb3',
      enter: [{ askCoach: 'near' }, 'pickSide'],
      act: 'lookToScore',
      initial: 'Attack',
      states: {
        Attack: {
          color: '#f78fb3',
          act: 'attackRim',
          exits: [
            {
              name: 'TakeOff',
              when: {
                all: [
                  { not: 'underBoard' },
                  { any: [['hoopDistance', '<=', 2.2], { all: ['laneClear', ['hoopDistance', '<=', 2.9]] }] },
                ],
              },
              to: 'Finish',
            },
            {
              name: 'KickOut',
              when: {
                all: [
                  openMan,
                  {
                    any: [
                      'calledFor',
                      { all: ['contested', ['hoopDistance', '<', 4.2], ['passGain', '>', ['passMargin', '+', 0.15]]] },
                    ],
                  },
                ],
              },
              to: 'Pass',
            },
            {
              name: 'Dares',
              when: { all: ['thinks', 'daring', { not: 'underBoard' }, ['hoopDistance', '<=', 'closeRange']] },
              to: 'Finish',
            },
            {
              name: 'CutOff',
              when: {
                all: [
                  ['timeInState', '>', 2.2],
                  ['hoopDistance', '<', 4.5],
                ],
              },
              to: 'Keep',
            },
            { name: 'Stopped', after: 2.4, to: 'SizeUp' },
          ],
        },
        Finish: { color: '#ff5c8a', act: 'shootBall' },
      },
    },
    Pass: { color: '#ffe066', act: 'passBall', exits: [{ name: 'NobodyThere', after: 1.5, to: 'SizeUp' }] },
    Keep: {
      help: 'Backs his man down, then turns and shoots.',
      color: '#d9a066',
      enter: { set: { posted: 1 } },
      act: 'backDown',
      exits: [
        {
          name: 'Deep',
          when: {
            all: [
              ['hoopDistance', '<=', 1.9],
              ['timeInState', '>', 0.5],
            ],
          },
          to: 'Jumpshot.Shoot',
        },
        { name: 'OpenMan', when: { all: [openMan, ['timeInState', '>', 0.8]] }, to: 'Pass' },
        { name: 'LongEnough', after: 2, to: 'Jumpshot.Shoot' },
      ],
    },
    Clear: {
      help: 'Takes or passes the ball behind the arc.',
      color: '#c5e384',
      enter: 'pickWayOut',
      initial: 'Run',
      states: { Run: { use: 'Run' } },
      exits: [
        { name: 'Cleared', when: { not: 'mustClear' }, to: 'SizeUp' },
        { name: 'Outlet', when: openMan, to: 'Pass' },
      ],
    },
  },
} as const;

const offence = {
  color: '#6fd6a8',
  initial: 'GetOpen',
  interrupts: [
    { name: 'PlayChanged', when: { any: ['hasBall', 'fetches', 'shotUp', { not: 'attacking' }] }, to: 'Brain' },
    { name: 'PassComing', when: 'incoming', to: '.Receive' },
  ],
  states: {
    GetOpen: {
      help: 'Spreads the floor.',
      color: '#6fd6a8',
      enter: 'findSpace',
      act: 'keepSpace',
      exits: [
        { name: 'SetScreen', when: { all: ['thinks', 'mayScreen', ['chance', '<', 'screenChance']] }, to: 'Screen' },
        { name: 'LaneEmpty', when: { all: ['thinks', 'mayCut', ['chance', '>', [100, '-', 'cutChance']]] }, to: 'Cut' },
      ],
    },
    Cut: {
      help: 'Sprints to the rim, looking for a pass.',
      color: '#3fc7c0',
      enter: 'pickCut',
      act: 'cut',
      initial: 'Run',
      states: {
        Run: { use: 'Run', exits: [{ name: 'AtSpot', when: ['toSpot', '<=', 0.4], to: 'There' }] },
        There: { type: 'final', color: '#3fc7c0' },
      },
      exits: [
        { name: 'Through', done: true, to: 'GetOpen' },
        { name: 'MakeRoom', when: { all: ['ballMoving', ['hoopDistance', '<', 3]] }, to: 'GetOpen' },
        { name: 'HeldUp', after: 2.5, to: 'GetOpen' },
      ],
    },
    Screen: {
      help: "Stands in the way of the ball's defender, then rolls to the rim.",
      color: '#a3d977',
      data: { side: 0 },
      initial: 'Approach',
      states: {
        Approach: {
          color: '#a3d977',
          enter: 'goToScreen',
          act: 'goToScreen',
          exits: [
            { name: 'AtSpot', when: ['toSpot', '<=', 0.3], to: 'Set' },
            { name: 'TooLate', when: { any: ['ballMoving', ['timeInState', '>', 2.5]] }, to: 'GetOpen' },
          ],
        },
        Set: { color: '#7fc94f', act: 'holdScreen', exits: [{ name: 'Roll', after: 1, to: 'Cut' }] },
      },
    },
    Receive: {
      color: '#b8ecd0',
      act: 'meetPass',
      exits: [{ name: 'PassLost', when: { not: 'incoming' }, to: 'GetOpen' }],
    },
  },
} as const;

const defence = {
  color: '#7fa8f5',
  initial: 'Defend',
  interrupts: [
    { name: 'PlayChanged', when: { any: ['fetches', 'shotUp', 'attacking'] }, to: 'Brain' },
    { name: 'ShotComing', when: { all: ['thinks', 'shooterNear'] }, to: '.Contest' },
  ],
  states: {
    Defend: {
      help: 'Stays between his man and the hoop.',
      color: '#7fa8f5',
      act: 'guardMan',
      exits: [
        { name: 'ManBeaten', when: { all: ['thinks', 'mustHelp'] }, to: 'Help' },
        {
          name: 'Gamble',
          when: { all: ['thinks', 'onBall', ['ballDistance', '<=', 1.1], ['chance', '<', 'stealChance']] },
          to: 'Steal',
        },
      ],
    },
    Help: {
      help: 'Leaves his man to stop the ball.',
      color: '#a996f7',
      act: 'protectRim',
      exits: [{ name: 'Recover', when: { all: ['thinks', { not: 'mustHelp' }] }, to: 'Defend' }],
    },
    Contest: {
      color: '#d18ff2',
      act: 'closeOut',
      exits: [{ name: 'NoShot', when: { not: 'shooterNear' }, to: 'Defend' }],
    },
    Steal: { color: '#5cc8ff', enter: { raise: 'steal' }, exits: [{ name: 'Recover', after: 0.5, to: 'Defend' }] },
  },
} as const;

export const aiLayer = {
  color: '#8fb8de',
  initial: 'DeadBall',
  // Here, so that a state that is added anywhere in the layer can use the actions that read them.
  data: { spotX: 0, spotZ: 0, side: 1, berth: 1 },
  interrupts: [
    { name: 'Whistle', when: { not: 'live' }, to: '.DeadBall' },
    { name: 'HandsOn', when: 'handsOn', to: '.Manual' },
  ],
  states: {
    Brain: {
      help: 'Asks each state in turn whether it may run.',
      color: '#e6ebf2',
      exits: [
        { name: 'HasBall', when: 'hasBall', to: 'WithBall' },
        { name: 'LooseBall', when: 'fetches', to: 'Fetch' },
        { name: 'ShotUp', when: 'shotUp', to: 'Rebound' },
        { name: 'OurBall', when: 'attacking', to: 'Offence' },
        { name: 'TheirBall', when: { not: 'attacking' }, to: 'Defence' },
      ],
    },
    WithBall: withBall,
    Offence: offence,
    Defence: defence,
    Rebound: {
      color: '#c9a7eb',
      initial: 'BoxOut',
      interrupts: [
        { name: 'ShotOver', when: { not: 'shotUp' }, to: 'Brain' },
        { name: 'LastMan', when: { all: ['attacking', 'lastMan'] }, to: '.StayOut' },
        { name: 'OurShot', when: 'attacking', to: '.Crash' },
      ],
      states: {
        BoxOut: { color: '#b3a1e6', act: 'boxOut' },
        Crash: { color: '#e6a1d9', act: 'crashBoards' },
        StayOut: {
          help: 'Waits outside for a long rebound, or to stop the break.',
          color: '#d9c2e6',
          act: 'watchBall',
        },
      },
    },
    Fetch: { use: 'Fetch', exits: [{ name: 'NotHis', when: { not: 'fetches' }, to: 'Brain' }] },
    DeadBall: {
      color: '#9aa3b2',
      initial: 'Walk',
      states: {
        Walk: {
          help: 'Walks to his place for the check ball.',
          color: '#b4bcc9',
          act: 'walkToRestart',
          exits: [{ name: 'LooseBall', when: { all: ['fetches', { not: 'live' }] }, to: 'Fetch' }],
        },
        Fetch: { use: 'Fetch', exits: [{ name: 'NotHis', when: { not: 'fetches' }, to: 'Walk' }] },
      },
      exits: [{ name: 'Checked', when: 'live', to: 'Brain' }],
    },
    Manual: {
      help: 'A person drives the body layer.',
      color: '#f2f5f9',
      data: { charge: 0, jumped: 0, called: 0 },
      act: 'obey',
      leave: 'dropPower',
      exits: [{ name: 'HandsOff', when: { not: 'handsOn' }, to: 'Brain' }],
    },
  },
} as const;
