// node boardgame.cjs PIECES MOVES PAUSE: prints the seconds that each move took to reach all six clients.
// The fastest mode: production build, memory store, patches for states, no undo, plain WebSockets.
process.env.NODE_ENV = "production";
const { fork } = require("node:child_process");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");

const HOST = "127.0.0.1";
const CLIENTS = 6;
const [pieces, moves, pause] = process.argv.slice(2).map(Number);

const game = {
  name: "bricks",
  deltaState: true,
  disableUndo: true,
  setup: () => ({
    pieces: Array.from({ length: pieces }, (_, id) => [id, id % 7, id % 300, id % 290, id % 31, 4]),
    figures: Array.from({ length: CLIENTS }, (_, x) => ({ x, y: 0 })),
  }),
  moves: {
    // Not run ahead on the mover's client, so that all six wait for the server.
    walk: {
      client: false,
      move: ({ G }, y) => {
        G.figures[0].y = y;
      },
    },
  },
};

async function serve() {
  const { Server, SocketIO } = require("boardgame.io/server");
  const transport = new SocketIO({ socketOpts: { perMessageDeflate: false, maxHttpBufferSize: 1e8 } });
  const { app, db } = Server({ games: [game], transport, origins: false });
  await db.connect();
  // Its own `run` would listen on every address.
  const listener = app.listen(0, HOST, () => process.send(listener.address()));
  process.on("disconnect", () => process.exit());
}

async function play() {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const [{ address, port }] = await once(fork(__filename, process.argv.slice(2)), "message");
  if (address !== HOST) throw new Error(`The server listens on ${address}`);
  const server = `http://${HOST}:${port}`;
  const clients = [];
  for (let seat = 0; seat < CLIENTS; seat++) {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({ game, multiplayer, numPlayers: CLIENTS, playerID: `${seat}`, debug: false });
    client.start();
    await hears(client, 0);
    clients.push(client);
  }
  const times = [];
  for (let y = 1; y <= moves; y++) {
    const heard = Promise.all(clients.map((client) => hears(client, y)));
    const began = performance.now();
    clients[0].moves.walk(y);
    await heard;
    times.push((performance.now() - began) / 1000);
    await sleep(pause * 1000);
  }
  process.stdout.write(JSON.stringify(times), () => process.exit());
}

function hears(client, y) {
  let unsubscribe;
  const heard = new Promise((resolve) => {
    unsubscribe = client.subscribe((state) => state?.G.figures[0].y === y && resolve());
  });
  return heard.then(() => unsubscribe());
}

process.send ? serve() : play();
