class PlainView {
  copy(): this {
    return Object.assign(Object.create(PlainView.prototype), JSON.parse(JSON.stringify(this)));
  }
}

/** Makes a view of plain JSON. It holds a copy of `data`, so a bot that edits it does no harm. */
export function plainView<Data extends object>(data: Data): Data & PlainView {
  return Object.assign(new PlainView(), data).copy();
}
