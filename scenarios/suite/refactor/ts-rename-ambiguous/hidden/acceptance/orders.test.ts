import assert from "node:assert/strict";
import { test } from "node:test";
import { backorder, cancel, changeCard, dispatch, expire, type Order, type Shop } from "../src/index.js";
import { sampleOrder, sampleShop } from "./sample.js";

/** The status, the kettles on the shelf and the cents on hold, after something is done to a new order. */
function after(act: (shop: Shop, order: Order) => void) {
  const shop = sampleShop();
  const order = sampleOrder(shop);
  act(shop, order);
  return [order.status, shop.goods.available("kettle"), shop.funds.heldFor(order.id)];
}

test("a declined card leaves the stock as it was", () => {
  const shop = sampleShop(1000);
  assert.throws(() => sampleOrder(shop), { message: "$52.30 is over the card limit of $10.00" });
  assert.equal(shop.goods.available("kettle"), 5);
});

test("goods and money are each given back once", () => {
  const shop = sampleShop();
  const { id } = sampleOrder(shop);
  assert.deepEqual([shop.goods.unreserve(id), shop.goods.unreserve(id)], [true, false]);
  assert.deepEqual([shop.funds.release(id), shop.funds.release(id)], [true, false]);
});

test("an order is cancelled, backordered or paid anew", () => {
  assert.deepEqual(after(cancel), ["cancelled", 5, 0]);
  assert.deepEqual(after(backorder), ["backordered", 5, 5230]);
  assert.deepEqual(after(changeCard), ["unpaid", 4, 0]);
});

test("an order is dispatched", () => {
  assert.deepEqual(after(dispatch), ["dispatched", 4, 0]);
  assert.deepEqual(after((shop, order) => dispatch(shop, order, { onTheHouse: true })), ["dispatched", 4, 0]);
});

test("old orders lose their card hold, and later their goods", () => {
  assert.deepEqual(after((shop, order) => expire(shop, [order], 7)), ["open", 4, 5230]);
  assert.deepEqual(after((shop, order) => expire(shop, [order], 8)), ["unpaid", 4, 0]);
  assert.deepEqual(after((shop, order) => expire(shop, [order], 15)), ["cancelled", 5, 0]);
});

test("everything can be given back at once", () => {
  assert.deepEqual(after((shop) => shop.goods.releaseAll()), ["open", 5, 5230]);
  assert.deepEqual(after((shop) => shop.funds.releaseAll()), ["open", 4, 0]);
});
