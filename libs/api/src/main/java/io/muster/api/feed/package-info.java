@NullMarked
package io.muster.api.feed;

import org.jspecify.annotations.NullMarked;
