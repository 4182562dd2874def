// What a page really looks like. A browser that darkens pages does so as it paints, where no style sheet shows it.

/** Turns on Chromium's own darkening, with the page told that light is preferred, as Samsung Internet tells it. */
export async function forceDark(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
}

/** For each of some boxes of the window, the luminances in a screenshot: the commonest, the least and the greatest. */
export async function luminances(page, boxes) {
  const shot = (await page.screenshot({ scale: "css" })).toString("base64");
  const measure = async ([shot, boxes]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (char) => char.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    return boxes.map(({ x, y, width, height }) => {
      const { data } = context.getImageData(x, y, Math.ceil(width), Math.ceil(height));
      const counts = new Map();
      for (let at = 0; at < data.length; at += 4) {
        const luminance = 0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]);
        if (data[at + 3]) counts.set(luminance, (counts.get(luminance) ?? 0) + 1);
      }
      const [[commonest]] = [...counts].sort((a, b) => b[1] - a[1]);
      return { commonest, least: Math.min(...counts.keys()), greatest: Math.max(...counts.keys()) };
    });
  };
  return page.evaluate(measure, [shot, boxes]);
}

/** The texts in view whose contrast with what is painted behind them is under 4.5, each with its contrast. */
export async function faintTexts(page) {
  const texts = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { data: text, parentElement } = walker.currentNode;
      const range = new Range();
      range.selectNode(walker.currentNode);
      const box = range.getClientRects()[0]?.toJSON();
      if (!box || !/[\p{L}\p{N}]/u.test(text) || parentElement.closest(":disabled, .visually-hidden")) continue;
      const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (parentElement.contains(onTop) || parentElement.closest("label")?.contains(onTop)) found.push({ text, box });
    }
    return found;
  });
  const boxes = texts.map(({ box }) => box);
  return (await luminances(page, boxes)).flatMap(({ commonest, least, greatest }, at) => {
    const contrast = Math.max((greatest + 0.05) / (commonest + 0.05), (commonest + 0.05) / (least + 0.05));
    return contrast < 4.5 ? `${texts[at].text}: ${contrast.toFixed(1)}` : [];
  });
}
