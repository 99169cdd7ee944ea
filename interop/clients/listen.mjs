// Prints a socket's events, one a line, once Polymarket's own schemas have accepted them.
// Usage: node listen.mjs SOCKET_URL, with the subscription on standard input
import { json } from "node:stream/consumers";
import { MarketEventSchema, UserEventSchema } from "@polymarket/bindings/subscriptions";
import WebSocket from "ws";

const url = process.argv[2];
const schema = url.endsWith("/user") ? UserEventSchema : MarketEventSchema;
const subscription = await json(process.stdin);
const print = (event) => console.log(JSON.stringify(event));

const socket = new WebSocket(url);
socket.on("open", () => {
  socket.send(JSON.stringify(subscription));
  socket.send("PING");
});
socket.on("message", (message) => {
  if (String(message) === "PONG") return print({ event_type: "PONG" });
  for (const event of [JSON.parse(message)].flat()) {
    const { error } = schema.safeParse(event);
    print(error ? { fault: `${message}: ${error}` } : event);
  }
});
socket.on("close", (code, reason) => print({ fault: `closed with ${code} ${reason}` }));
