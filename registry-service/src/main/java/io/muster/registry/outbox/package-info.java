@NullMarked
package io.muster.registry.outbox;

import org.jspecify.annotations.NullMarked;
