package io.muster.registry.entries;

import io.muster.api.areg.Receipt;
import io.muster.batches.Batcher;
import io.muster.definitions.Definition;
import io.muster.registry.storage.GroupCommit;
import io.muster.registry.storage.Statements;
import io.muster.registry.storage.WriteRoom;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionException;

/** Decides whether a caller may add a version to an agent, and adds it. */
@Singleton
class AdmitEntry {
  /** An application whose definition has been fetched and found to match. */
  record Verified(Application application, Definition definition) {}

  private final WriteRoom room;
  private final Batcher<Application, Standing> standings;
  private final GroupCommit<Verified, Receipt> commits;

  AdmitEntry(WriteRoom room, Statements database, NewEntries newEntries) {
    this.room = room;
    standings = new Batcher<>(applications -> Standing.of(applications, database));
    commits = new GroupCommit<>(room, database, newEntries::open);
  }

  /** Spares the fetch for an entry that would be refused anyway. It takes no lock. */
  void precheck(Application application) {
    try (var _ = room.enter()) {
      standings.submit(application).join().requireRoomFor(application);
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  Receipt store(Application application, Definition definition) {
    return commits.write(new Verified(application, definition), application.draft().agentId());
  }
}
