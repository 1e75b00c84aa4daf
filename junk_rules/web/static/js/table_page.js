// Opens the table that the page's link leads to.

import { socketTransport } from "./socket.js";
import { Table } from "./table.js";

const table = new Table(socketTransport(location.hash.slice(1)));
addEventListener("hashchange", () => location.reload());

/** @type {Message[] | null} What the workbench has missed while it loads. Only its own server has its files. */
let missed = [];
let isLoading = false;
table.listeners.push((message) => {
  if (message.type === "update" && !message.status.bench) missed = null;
  missed?.push(message);
  if (missed && !isLoading && message.type === "update") {
    isLoading = true;
    import("../../workbench_page/workbench.js").then(({ addWorkbench }) => {
      addWorkbench(table, missed ?? []);
      missed = null;
    });
  }
});
