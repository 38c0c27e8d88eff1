import type { ToolCall, ToolResult } from "../../api/bindings";
import { parseArguments } from "./tools";

/** Which connector a call goes to, and which of its tools. Until there is a result, only its name for models tells. */
export function connectorCall(call: ToolCall, result: ToolResult | null): { connector: string; tool: string } | null {
  if (result?.detail?.kind === "connector") return result.detail;
  const written = parseArguments(call.arguments);
  const name = call.tool === "call_connector" ? written?.tool : call.tool;
  const [, connector, tool] = (typeof name === "string" && /^(?:custom_)?(.+?)__(.+)$/.exec(name)) || [];
  if (connector && tool) return { connector, tool };
  if (call.tool !== "read_resource" || typeof written?.connector !== "string") return null;
  return {
    connector: written.connector.replace(/^custom_/, ""),
    tool: written.uri ? "resources/read" : "resources/list",
  };
}
