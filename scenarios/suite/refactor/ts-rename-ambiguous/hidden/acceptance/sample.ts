import { Cart, checkout, Inventory, Payments, type Product } from "../src/index.js";

export const kettle: Product = { sku: "kettle", name: "Kettle", price: 3000, grams: 1200, was: 3500 };
export const mug: Product = { sku: "mug", name: "Mug", price: 625, grams: 300 };

export function sampleShop(cardLimit = 50_000) {
  return { goods: new Inventory({ kettle: 5, mug: 10 }), funds: new Payments(cardLimit) };
}

export function sampleCart(): Cart {
  const cart = new Cart("north").add(kettle).add(mug, 2);
  cart.percentOff = 10;
  return cart;
}

export function sampleOrder(shop = sampleShop()) {
  return checkout(shop, sampleCart(), "A1", 0);
}
