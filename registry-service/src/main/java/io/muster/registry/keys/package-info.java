@NullMarked
package io.muster.registry.keys;

import org.jspecify.annotations.NullMarked;
