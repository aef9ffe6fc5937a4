/** Added to each cost, so that negative costs have a bucket. A cost out of range wraps, which affects only the order. */
const COST_OFFSET = 1000;

export interface Queues {
  readonly push: (queueIndex: number, cost: number, value: number) => void;
  /** Removes the lowest-cost value of a queue, last in first out among equals. Returns zero if the queue is empty. */
  readonly pop: (queueIndex: number) => number;
  readonly getSize: (queueIndex: number) => number;
  /** The number of values that still fit. */
  readonly getFreeCapacity: () => number;
  readonly clear: () => void;
}

/**
 * `queueCount` priority queues of integers, each as a linked list for each of `bucketCount` costs, which must be a power of two.
 * Together they hold `capacity` values.
 */
export function createQueues(queueCount: number, capacity: number, bucketCount: number): Queues {
  /** Pairs of a next-entry index and a value. Popped entries are reused before new ones are allocated. */
  const entries = new Int32Array(2 * capacity);
  const lists = new Int32Array(queueCount * bucketCount);
  const minBuckets = new Int32Array(queueCount).fill(bucketCount);
  const sizes = new Int32Array(queueCount);
  let totalSize = 0;
  let lastUsed = 0;
  let firstFree = 0;

  function push(queueIndex: number, cost: number, value: number): void {
    const bucket = (cost + COST_OFFSET) & (bucketCount - 1);
    const list = queueIndex * bucketCount + bucket;
    if (!firstFree) lastUsed += 2;
    const entry = firstFree || lastUsed;
    firstFree = entries[entry]!;
    entries[entry] = lists[list]!;
    entries[entry + 1] = value;
    lists[list] = entry;
    sizes[queueIndex]!++;
    totalSize++;
    minBuckets[queueIndex] = Math.min(minBuckets[queueIndex]!, bucket);
  }

  function pop(queueIndex: number): number {
    for (; sizes[queueIndex]; minBuckets[queueIndex]!++) {
      const list = queueIndex * bucketCount + minBuckets[queueIndex]!;
      const entry = lists[list]!;
      if (entry) {
        lists[list] = entries[entry]!;
        entries[entry] = firstFree;
        firstFree = entry;
        totalSize--;
        sizes[queueIndex]!--;
        if (!sizes[queueIndex]) minBuckets[queueIndex] = bucketCount;
        return entries[entry + 1]!;
      }
    }
    return 0;
  }

  function clear(): void {
    entries.fill(0, 0, lastUsed + 2);
    lists.fill(0);
    minBuckets.fill(bucketCount);
    sizes.fill(0);
    totalSize = lastUsed = firstFree = 0;
  }

  return { push, pop, getSize: (queueIndex) => sizes[queueIndex]!, getFreeCapacity: () => capacity - totalSize, clear };
}
