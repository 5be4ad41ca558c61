import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/sdk/types.js";

/** A tool's result as text. What a text model cannot take is described, not pasted in as base64. */
export function resultText({ content, structuredContent }: CallToolResult): string {
  if (content.length === 0 && structuredContent) return JSON.stringify(structuredContent);
  return content.map(blockText).join("\n");
}

function blockText(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "resource_link":
      return `[link: ${[block.name, block.uri, block.description].filter(Boolean).join(" ")}]`;
    case "resource": {
      const { resource } = block;
      return "text" in resource ? resource.text : notShown(resource.uri, resource.mimeType, resource.blob);
    }
    default:
      return notShown(block.type, block.mimeType, block.data);
  }
}

function notShown(what: string, mimeType: string | undefined, base64: string): string {
  return `[${what}: ${mimeType ?? "binary"}, ${Buffer.byteLength(base64, "base64")} bytes, not shown]`;
}
