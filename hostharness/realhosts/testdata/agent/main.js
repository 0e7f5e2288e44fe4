// Stands in for the model: the message "TOOL JSON" calls that tool. Any other is answered with a page of text.
const vscode = require('vscode');

const model = {
  id: 'stand-in',
  name: 'Stand-in',
  family: 'stand-in',
  version: '1',
  maxInputTokens: 100000,
  maxOutputTokens: 10000,
  isDefault: true,
  isUserSelectable: true,
  capabilities: { toolCalling: true },
};

async function answer(request, _context, response, cancellation) {
  const [, name, input] = /^(\w+) (\{.*\})$/s.exec(request.prompt) ?? [];
  if (!name) {
    response.markdown(`${'A line.\n\n'.repeat(80)}Answered.`);
    return;
  }
  const tool = vscode.lm.tools.find((candidate) => candidate.name.endsWith(name));
  await vscode.lm.invokeTool(tool.name, { input: JSON.parse(input), toolInvocationToken: request.toolInvocationToken }, cancellation);
}

exports.activate = () => {
  // Chat works only once this vendor has a model.
  vscode.lm.registerLanguageModelChatProvider('copilot', {
    provideLanguageModelChatInformation: () => [model],
    provideLanguageModelChatResponse: async () => {},
    provideTokenCount: async () => 1,
  });
  vscode.chat.createChatParticipant('local.agent', answer);
  vscode.window.setStatusBarMessage('Stand-in ready');
};
