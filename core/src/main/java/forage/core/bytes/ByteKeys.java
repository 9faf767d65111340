package forage.core.bytes;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Numbers distinct byte strings from 0 in order of arrival. Keys lie end to end in one array, at a
 * cost of about 16 bytes each beyond their own, and a look-up allocates nothing. Once filled, it
 * may be read by many threads.
 */
public final class ByteKeys {
  private byte[] bytes = new byte[64];

  /** Key n lies from {@code starts[n]} up to {@code starts[n + 1]}. */
  private int[] starts = new int[9];

  /**
   * Open addressing, at most half full, with 0 for a free slot. The bits that choose a slot hold a
   * key's number plus one, and the others those of its hash, so that few probes read a wrong key.
   */
  private int[] slots = new int[16];

  private int size;

  public int size() {
    return size;
  }

  /** The key's number, or -1. */
  public int find(Bytes key) {
    return number(slotOf(key, hash(key.array(), key.offset(), key.length())));
  }

  /** The key's number, which is the former {@link #size} if the key is new. */
  public int add(Bytes key) {
    int hash = hash(key.array(), key.offset(), key.length());
    int slot = slotOf(key, hash);
    if (slots[slot] != 0) {
      return number(slot);
    }
    int end = Math.addExact(starts[size], key.length());
    bytes = ByteArrays.grow(bytes, end);
    System.arraycopy(key.array(), key.offset(), bytes, starts[size], key.length());
    starts = IntArrays.grow(starts, size + 2);
    starts[++size] = end;
    slots[slot] = (hash & -slots.length) | size;
    if (size > slots.length / 2) {
      rehash();
    }
    return size - 1;
  }

  /** Points the window at a key, and returns it. */
  public Bytes get(int number, Bytes window) {
    return window.set(bytes, starts[number], starts[number + 1] - starts[number]);
  }

  public long estimatedBytes() {
    return 80L + bytes.length + 4L * starts.length + 4L * slots.length;
  }

  private void rehash() {
    slots = new int[Math.multiplyExact(slots.length, 2)];
    int mask = slots.length - 1;
    for (int n = 0; n < size; n++) {
      int hash = hash(bytes, starts[n], starts[n + 1] - starts[n]);
      int slot = hash & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = (hash & ~mask) | (n + 1);
    }
  }

  private static int hash(byte[] array, int offset, int length) {
    int hash = length;
    for (int i = offset; i < offset + length; i++) {
      hash = hash * 0x01000193 + array[i];
    }
    return HashCommon.murmurHash3(hash);
  }

  private int number(int slot) {
    return (slots[slot] & (slots.length - 1)) - 1;
  }

  /** The slot that holds the key, or the free one where it belongs. */
  private int slotOf(Bytes key, int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    while (slots[slot] != 0
        && (((slots[slot] ^ hash) & ~mask) != 0
            || !holds(number(slot), key.array(), key.offset(), key.length()))) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean holds(int number, byte[] array, int offset, int length) {
    int start = starts[number];
    if (starts[number + 1] - start != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (bytes[start + i] != array[offset + i]) {
        return false;
      }
    }
    return true;
  }
}
