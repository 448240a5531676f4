@NullMarked
package io.muster.registry.storage;

import org.jspecify.annotations.NullMarked;
