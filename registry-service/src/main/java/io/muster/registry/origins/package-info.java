@NullMarked
package io.muster.registry.origins;

import org.jspecify.annotations.NullMarked;
