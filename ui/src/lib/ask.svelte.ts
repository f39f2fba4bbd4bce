export interface Question {
  title: string;
  message?: string;
  /** The label of the button that agrees. */
  action: string;
  danger?: boolean;
  /** The label of a text field, if there is one. */
  label?: string;
  value?: string;
}

export interface OpenQuestion extends Question {
  answer: (text: string | null) => void;
}

let queue = $state.raw<OpenQuestion[]>([]);

export function openQuestion(): OpenQuestion | undefined {
  return queue[0];
}

function ask(question: Question): Promise<string | null> {
  return new Promise((resolve) => {
    const open: OpenQuestion = {
      ...question,
      answer(text) {
        queue = queue.filter((other) => other !== open);
        resolve(text);
      },
    };
    queueMicrotask(() => (queue = [...queue, open]));
  });
}

export async function confirm(question: Omit<Question, 'label' | 'value'>): Promise<boolean> {
  return (await ask(question)) !== null;
}

/** The trimmed text, which is never empty, or null if the user cancels. */
export function askText(question: Question & { label: string }): Promise<string | null> {
  return ask(question);
}

export function askNewName(title: string, name: string): Promise<string | null> {
  return askText({ title, label: 'Name', value: name, action: 'Rename' });
}
