@NullMarked
package io.muster.events.kafka;

import org.jspecify.annotations.NullMarked;
