package io.muster.search.index;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFileNames;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.jboss.logging.Logger;

/** Decides whether what is on disk can be trusted. The index is disposable, so doubt empties it. */
final class IndexFolder {
  private static final Logger LOG = Logger.getLogger(IndexFolder.class);

  private IndexFolder() {}

  /** The checkpoint of a sound index. Without one, the folder is left with no index in it. */
  static Optional<Checkpoint> checkOrEmpty(Path path) throws IOException {
    try (var folder = FSDirectory.open(path);
        var _ = folder.obtainLock(IndexWriter.WRITE_LOCK_NAME)) {
      var checkpoint = check(folder, path);
      if (checkpoint.isEmpty()) {
        for (var file : folder.listAll()) {
          if (isLucenes(file)) {
            folder.deleteFile(file);
          }
        }
      }
      return checkpoint;
    }
  }

  private static Optional<Checkpoint> check(Directory folder, Path path) throws IOException {
    if (!DirectoryReader.indexExists(folder)) {
      return Optional.empty();
    }
    try (var reader = DirectoryReader.open(folder)) {
      for (var leaf : reader.leaves()) {
        leaf.reader().checkIntegrity();
      }
      var checkpoint = Checkpoint.fromCommitData(reader.getIndexCommit().getUserData());
      if (checkpoint.isEmpty()) {
        LOG.infof("Rebuilding the index in %s: it is in another version's format", path);
      }
      return checkpoint;
    } catch (IOException | RuntimeException e) {
      LOG.warnf("Rebuilding the index in %s: it is damaged (%s)", path, e);
      return Optional.empty();
    }
  }

  private static boolean isLucenes(String file) {
    return file.startsWith(IndexFileNames.SEGMENTS)
        || file.startsWith(IndexFileNames.PENDING_SEGMENTS)
        || IndexFileNames.CODEC_FILE_PATTERN.matcher(file).matches();
  }
}
