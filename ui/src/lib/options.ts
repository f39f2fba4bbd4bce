// The options of a `Select` or a `Segmented`.

export interface Option<Value> {
  value: Value;
  label: string;
}

export function optionsByName<Id>(things: readonly { id: Id; name: string }[]): Option<Id>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

export function optionsByLabel<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}
