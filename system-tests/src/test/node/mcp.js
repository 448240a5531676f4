// Lists an MCP server's tools and calls some, with an official client, and prints what came back.
// Input: {url, version?, token?, calls: [{name, arguments}, ...]}
// Without a version it is the 1.x SDK, which shakes hands; with one, the 2.x client pinned to it.
const input = JSON.parse(process.argv[2]);

const { Client, StreamableHTTPClientTransport } = input.version
  ? await import("@modelcontextprotocol/client")
  : {
      ...(await import("@modelcontextprotocol/sdk/client/index.js")),
      ...(await import("@modelcontextprotocol/sdk/client/streamableHttp.js")),
    };

const headers = input.token ? { Authorization: `Bearer ${input.token}` } : {};
const transport = new StreamableHTTPClientTransport(new URL(input.url), { requestInit: { headers } });
const options = input.version ? { versionNegotiation: { mode: { pin: input.version } } } : {};
const client = new Client({ name: "muster-tests", version: "1.0.0" }, options);
const errors = [];
client.onerror = (error) => errors.push(error.message);
await client.connect(transport);

const { tools } = await client.listTools();
const results = [];
for (const call of input.calls) {
  results.push(await client.callTool(call).catch((error) => ({ code: error.code })));
}
const server = client.getServerVersion()?.name;
console.log(JSON.stringify({ server, version: transport.protocolVersion, tools, results, errors }));
await client.close();
