@NullMarked
package io.muster.registry.entries;

import org.jspecify.annotations.NullMarked;
