/** Makes one part for each owner, such as an arcade, when it is first asked for. It goes when its owner does. */
export function onceEach<Owner extends object, Part>(
  make: (owner: Owner) => Part,
): (owner: Owner) => Part {
  const parts = new WeakMap<Owner, Part>();
  return (owner) => {
    if (!parts.has(owner)) parts.set(owner, make(owner));
    return parts.get(owner) as Part;
  };
}
