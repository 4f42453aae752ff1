// What ../bundle.ts provides.

declare module "built:page-engine" {
  import type { ModuleSettings, PageHost } from "#host";
  export default function (settings: ModuleSettings<PageHost>): Promise<{ _serve(): void }>;
}

declare module "built:command-engine" {
  import type { CommandHost, ModuleSettings } from "#host";
  export default function (
    settings: ModuleSettings<CommandHost>,
  ): Promise<{ callMain(words: string[]): number; FS: { cwd(): string } }>;
}

declare module "built:content" {
  /** The script of the page's worker. */
  export const workerSource: string;
  /** The scenarios and game files of examples/, by their path from there. */
  export const examples: Record<string, string>;
  /** Pages of the manual, by their path from docs/. */
  export const manual: Record<string, { title: string; html: string }>;
}
