package io.muster.search.query;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;
import org.apache.lucene.util.BytesRef;

/**
 * Where a page ended. It holds nothing that belongs to one replica or one moment. A word's weight
 * does, since it depends on how many documents have the word, so the first page's weights travel
 * along and rank all later pages.
 */
record Cursor(int fingerprint, Position last, byte[] weights) {
  private static final int FIXED_BYTES = Integer.BYTES + 3 * Long.BYTES + Short.BYTES;

  String encode() {
    var name = last.name();
    var bytes =
        ByteBuffer.allocate(FIXED_BYTES + weights.length + name.length)
            .putInt(fingerprint)
            .putLong(last.rank())
            .putLong(last.id().getMostSignificantBits())
            .putLong(last.id().getLeastSignificantBits())
            .putShort((short) weights.length)
            .put(weights)
            .put(name.bytes, name.offset, name.length);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
  }

  static Optional<Cursor> decode(String text) {
    try {
      var bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
      int fingerprint = bytes.getInt();
      long rank = bytes.getLong();
      var id = new UUID(bytes.getLong(), bytes.getLong());
      var weights = new byte[Short.toUnsignedInt(bytes.getShort())];
      bytes.get(weights);
      var name = new byte[bytes.remaining()];
      bytes.get(name);
      return Optional.of(
          new Cursor(fingerprint, new Position(rank, new BytesRef(name), id), weights));
    } catch (IllegalArgumentException | BufferUnderflowException e) {
      return Optional.empty();
    }
  }
}
