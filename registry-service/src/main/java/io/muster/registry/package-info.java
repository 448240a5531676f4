@NullMarked
package io.muster.registry;

import org.jspecify.annotations.NullMarked;
