// A worker. Its first message is the compiled program, and each later one is a task.

import { doTask, initSync } from "./nimscope.js";
import { holdTicket } from "./report.js";

onmessage = ({ data: module }) => {
  const { memory } = initSync({ module });
  onmessage = ({ data: { entry, message, ticket } }) => {
    holdTicket(ticket);
    const result = doTask(entry, message);
    postMessage({ result, memory: memory.buffer.byteLength }, { transfer: result ? [result.buffer] : [] });
  };
};
