@NullMarked
package io.muster.registry.hosts;

import org.jspecify.annotations.NullMarked;
