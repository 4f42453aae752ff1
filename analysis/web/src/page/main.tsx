import { render } from "preact";

import { keepAnswering, screenWidth } from "./asker.ts";
import { openFiles } from "./files.ts";
import { keepFormInStep } from "./form.ts";
import { openAtStart } from "./open-work.ts";
import { App } from "./ui/App.tsx";

/** In steps, so that a scroll bar's coming and going draws nothing again. */
function fitCharts(): void {
  const widest = 720;
  const margins = 24;
  const room = document.documentElement.clientWidth - margins;
  screenWidth.value = room < widest ? Math.max(320, 20 * Math.floor(room / 20)) : 0;
}

function takeDroppedFiles(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation(); // the editor would paste the file's text
    void openFiles(Array.from(event.dataTransfer?.files ?? []));
  };
  addEventListener("drop", drop, { capture: true });
}

fitCharts();
addEventListener("resize", fitCharts);
takeDroppedFiles();
void openAtStart().then(() => {
  keepAnswering();
  keepFormInStep();
  document.body.querySelector("#loading")?.remove();
  render(<App />, document.body.appendChild(document.createElement("div")));
});
