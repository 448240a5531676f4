@NullMarked
package io.muster.events.tracing;

import org.jspecify.annotations.NullMarked;
