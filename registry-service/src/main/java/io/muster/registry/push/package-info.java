@NullMarked
package io.muster.registry.push;

import org.jspecify.annotations.NullMarked;
