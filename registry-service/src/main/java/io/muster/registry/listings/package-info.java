@NullMarked
package io.muster.registry.listings;

import org.jspecify.annotations.NullMarked;
