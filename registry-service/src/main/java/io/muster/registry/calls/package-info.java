@NullMarked
package io.muster.registry.calls;

import org.jspecify.annotations.NullMarked;
