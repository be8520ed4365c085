// One scripted turn as the server-sent events of each provider's streaming protocol.
// A turn is { text, calls: [{ id, tool, args }], usage: { input, cached, output } }. It may
// have `reasoning`, a `finish` in the provider's own words, and for chat further `deltas`.

function anthropic({ text, reasoning, calls, usage, finish }, { model }) {
  const thought = [
    { type: "thinking", thinking: "", signature: "" },
    { type: "thinking_delta", thinking: reasoning },
    { type: "signature_delta", signature: "signed" },
  ];
  const blocks = [
    ...(reasoning ? [thought] : []),
    ...(text
      ? [
          [
            { type: "text", text: "" },
            { type: "text_delta", text },
          ],
        ]
      : []),
    ...calls.map(({ id, tool, args, toolset }) => [
      { type: "tool_use", id, name: tool, input: {}, toolset_name: toolset },
      { type: "input_json_delta", partial_json: json(args) },
    ]),
  ];
  const counts = {
    input_tokens: usage.input - usage.cached,
    cache_read_input_tokens: usage.cached,
    cache_creation_input_tokens: 0,
    output_tokens: 1,
  };
  const message = { id: `msg_${crypto.randomUUID()}`, type: "message", role: "assistant", model };
  return [
    { type: "message_start", message: { ...message, content: [], usage: counts } },
    ...blocks.flatMap(([block, ...deltas], index) => [
      { type: "content_block_start", index, content_block: block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: finish ?? (calls.length > 0 ? "tool_use" : "end_turn") },
      usage: { output_tokens: usage.output },
    },
    { type: "message_stop" },
  ];
}

function responses({ text, reasoning, refusal, calls, usage }, { model }) {
  const content = [{ type: "output_text", text, annotations: [] }];
  const summary = [{ type: "summary_text", text: reasoning }];
  const refused = [{ type: "refusal", refusal }];
  const items = [
    ...(reasoning ? [{ type: "reasoning", id: "rs_1", summary, encrypted_content: "signed" }] : []),
    ...(refusal ? [{ type: "message", id: "msg_0", role: "assistant", content: refused }] : []),
    ...(text ? [{ type: "message", id: "msg_1", role: "assistant", content }] : []),
    ...calls.map(({ id, tool, args, namespace }) => ({
      type: "function_call",
      id: `fc_${id}`,
      call_id: id,
      name: tool,
      namespace,
      arguments: json(args),
      status: "completed",
    })),
  ];
  const response = { id: "resp_1", created_at: 0, model };
  const counts = {
    input_tokens: usage.input,
    input_tokens_details: { cached_tokens: usage.cached },
    output_tokens: usage.output,
    total_tokens: usage.input + usage.output,
  };
  return [
    { type: "response.created", response },
    ...items.flatMap((item, index) => [
      { type: "response.output_item.added", output_index: index, item },
      ...(item.type === "message"
        ? [
            {
              type:
                item.content === refused ? "response.refusal.delta" : "response.output_text.delta",
              content_index: 0,
              item_id: item.id,
              output_index: index,
              delta: item.content === refused ? refusal : text,
            },
          ]
        : []),
      ...(item.type === "reasoning"
        ? [
            {
              type: "response.reasoning_summary_text.delta",
              item_id: item.id,
              summary_index: 0,
              delta: reasoning,
            },
          ]
        : []),
      { type: "response.output_item.done", output_index: index, item },
    ]),
    { type: "response.completed", response: { ...response, usage: counts } },
  ];
}

function chat({ text, reasoning, calls, usage, finish, deltas = [] }) {
  const toolCalls = calls.map(({ id, tool, args, extra }, index) => ({
    extra_content: extra,
    index,
    id,
    type: "function",
    function: { name: tool, arguments: json(args) },
  }));
  return [
    ...[...(reasoning ? [{ reasoning_content: reasoning }] : []), ...deltas].map((delta) => ({
      choices: [{ delta }],
    })),
    { choices: [{ delta: { role: "assistant", content: text, tool_calls: toolCalls } }] },
    {
      choices: [{ delta: {}, finish_reason: finish ?? (calls.length > 0 ? "tool_calls" : "stop") }],
      usage: {
        prompt_tokens: usage.input,
        prompt_tokens_details: { cached_tokens: usage.cached },
        completion_tokens: usage.output,
      },
    },
  ];
}

function google({ text, reasoning, calls, usage, finish = "STOP" }) {
  const parts = [
    ...(reasoning ? [{ text: reasoning, thought: true }] : []),
    ...(text ? [{ text }] : []),
    ...calls.map(({ tool, args }) => ({
      functionCall: {
        name: tool,
        args: typeof args === "string" ? { verbatim: args } : (args ?? {}),
      },
      thoughtSignature: "signed",
    })),
  ];
  return [
    {
      candidates: [{ content: { role: "model", parts }, finishReason: finish }],
      usageMetadata: {
        promptTokenCount: usage.input,
        cachedContentTokenCount: usage.cached,
        candidatesTokenCount: usage.output,
      },
    },
  ];
}

/** A string is sent as it is, so that a test can send broken JSON. */
const json = (args) => (typeof args === "string" ? args : JSON.stringify(args ?? {}));

export const protocols = [
  { name: "anthropic", path: /\/messages$/, events: anthropic },
  { name: "responses", path: /\/responses$/, events: responses },
  { name: "chat", path: /\/chat\/completions$/, events: chat },
  { name: "google", path: /:streamGenerateContent$/, events: google },
];
