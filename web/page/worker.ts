// Runs the package's calls off the page's thread.
import { createMyosu, type Myosu, type Options, type Progress } from "../src/index.js";

export interface Call {
  method: keyof Myosu;
  args: unknown[];
  options: Options;
}
export type Reply = { progress: Progress } | { result: unknown } | { error: string };

const loading = createMyosu();
const reply = (message: Reply): void => postMessage(message);

onmessage = async ({ data }: MessageEvent<Call>): Promise<void> => {
  try {
    const method = (await loading)[data.method] as (...args: unknown[]) => unknown;
    reply({
      result: method(...data.args, {
        ...data.options,
        onProgress: (progress: Progress) => reply({ progress }),
      }),
    });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
