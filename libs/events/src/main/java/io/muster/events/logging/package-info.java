@NullMarked
package io.muster.events.logging;

import org.jspecify.annotations.NullMarked;
