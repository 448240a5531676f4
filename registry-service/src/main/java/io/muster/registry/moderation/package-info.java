@NullMarked
package io.muster.registry.moderation;

import org.jspecify.annotations.NullMarked;
