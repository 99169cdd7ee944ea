// Reads a venue with Polymarket's SDK, which checks every reply against its own schemas.
// Usage: node gamma.mjs VENUE_URL WALLET
import { createPublicClient, production } from "@polymarket/client";

const [venue, user] = process.argv.slice(2);
// Every address in the SDK's settings becomes the venue's, so that nothing can reach Polymarket.
const local = JSON.parse(JSON.stringify(production).replace(/(https|wss):\/\/[^"]*/g, venue));
const client = createPublicClient({
  environment: { ...local, gamma: { rest: `${venue}/gamma` }, data: { rest: `${venue}/data-api` } },
});

async function all(pages) {
  const items = [];
  for await (const page of pages) items.push(...page.items);
  return items;
}

const markets = await all(client.listMarkets({ pageSize: 2 }));
const events = await all(client.listEvents({ pageSize: 1, order: "volume24hr", ascending: false }));
const rain = await client.fetchMarket({ id: markets[0].id });
const cup = await client.fetchEvent({ slug: "cup" });
const positions = await all(client.listPositions({ user }));
const [{ value }] = await client.fetchPortfolioValue({ user });

console.log(`markets: ${markets.map((m) => m.slug)}`);
console.log(`events: ${events.map((e) => e.slug)}`);
console.log(`${rain.slug}: ${rain.outcomes.yes.price} with a fee rate of ${rain.trading.feeSchedule.rate}`);
console.log(`${cup.title} ${cup.markets.map((m) => m.groupItemTitle)}`);
console.log(`holds: ${positions.map((p) => `${p.size} ${p.slug} at ${p.avgPrice}`)}`);
console.log(`value agrees: ${value === positions[0].currentValue}`);
