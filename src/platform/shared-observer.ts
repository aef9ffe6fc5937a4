/**
 * Shares one listener or observer per target among all boards, so that its cost does not grow with their number.
 * `start` is called for the first member. The function that it returns is called after the last member is removed.
 */
export function shareObserver<Target extends object, Member>(
  start: (target: Target, members: ReadonlySet<Member>) => () => void,
): (target: Target, member: Member) => () => void {
  const groups = new WeakMap<Target, { members: Set<Member>; stop: () => void }>();
  return (target, member) => {
    const members = groups.get(target)?.members ?? new Set();
    const group = groups.get(target) ?? { members, stop: start(target, members) };
    groups.set(target, group);
    members.add(member);
    return () => {
      if (!members.delete(member) || members.size) return;
      groups.delete(target);
      group.stop();
    };
  };
}
