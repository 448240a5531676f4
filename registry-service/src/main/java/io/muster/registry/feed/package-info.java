@NullMarked
package io.muster.registry.feed;

import org.jspecify.annotations.NullMarked;
