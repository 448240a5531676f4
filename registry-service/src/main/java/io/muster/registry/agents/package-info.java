@NullMarked
package io.muster.registry.agents;

import org.jspecify.annotations.NullMarked;
