@NullMarked
package io.muster.system.feed;

import org.jspecify.annotations.NullMarked;
