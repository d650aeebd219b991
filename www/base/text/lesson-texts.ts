// Which texts of an activity can be translated, and their keys in a catalogue.

type Texts<Name extends string> = Partial<Record<Name, string | undefined>>;
type Part = Texts<"text" | "reason"> & { options?: readonly string[] };
type Question = Texts<"title" | "text"> & { parts: readonly Part[] };

export type Worded = Texts<"id" | "title" | "summary"> & { questions: readonly Question[] };

/** Each text with its key, such as `head-on/2a.reason`, replaced by what `change` gives. */
export function withTexts<Activity extends Worded>(
  activity: Activity,
  change: (key: string, text: string) => string,
): Activity {
  const within = <Thing>(key: string, thing: Thing, ...fields: (keyof Thing & string)[]): Thing => {
    const texts = fields.flatMap((field) =>
      thing[field] ? [[field, change(`${key}.${field}`, `${thing[field]}`)]] : [],
    );
    return { ...thing, ...Object.fromEntries(texts) };
  };
  const questions = activity.questions.map((question, index) => {
    const key = `${activity.id}/${index + 1}`;
    const parts = question.parts.map((part, at) => {
      const own = key + String.fromCharCode(97 + at);
      const options = part.options?.map((text, place) =>
        change(`${own}.option.${place + 1}`, text),
      );
      return { ...within(own, part, "text", "reason"), ...(options && { options }) };
    });
    return { ...within(key, question, "title", "text"), parts };
  });
  return { ...within(`${activity.id}`, activity, "title", "summary"), questions };
}

/** By their keys: the messages, and then the activities' texts. */
export function textsByKey(
  messages: Readonly<Record<string, string>>,
  activities: readonly Worded[],
): Map<string, string> {
  const texts = new Map(Object.entries(messages));
  for (const activity of activities)
    withTexts(activity, (key, text) => texts.set(key, text) && text);
  return texts;
}
