// What passes between an exported page and its worker. exporting/site.py and tables/in_a_worker.py write these.

interface Exported {
  offering: Offering;
  longest_name: number;
  downloads: Record<string, { path: string; bytes: number }>;
}

interface Cover {
  type: "cover";
  seat: number;
  name: string;
}

type FromTheWorker =
  | { type: "progress"; words: string; part: number | null }
  | { type: "ready" }
  | { type: "broken"; text: string }
  | { type: "answer"; asked: string; messages: (Message | Cover)[]; keep?: string };
