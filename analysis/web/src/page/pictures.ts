// The library's SVG, on the screen and as a PNG.

export interface Picture {
  url: string;
  width: number;
  height: number;
  alt: string;
}

export function pictureOf(svg: string): Picture {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return {
    url: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    width: Number(root.getAttribute("width")),
    height: Number(root.getAttribute("height")),
    alt: ["title", "desc"].map((tag) => root.querySelector(tag)?.textContent).join(". "),
  };
}

/** At twice the size, unless the user chose one. */
export async function asPng(svg: string, sized: boolean): Promise<Blob> {
  const mostPixels = 16_000_000; // a phone's canvas
  const { url, width, height } = pictureOf(svg);
  const zoom = sized ? 1 : Math.min(2, Math.max(1, Math.sqrt(mostPixels / (width * height))));
  const image = new Image();
  image.src = url;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * zoom);
  canvas.height = Math.round(height * zoom);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => {
    canvas.toBlob(resolve, "image/png");
  });
  if (!png) throw new Error("This picture is too large for the browser to draw. Try a smaller size, or SVG.");
  return png;
}
