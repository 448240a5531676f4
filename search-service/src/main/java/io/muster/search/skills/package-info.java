@NullMarked
package io.muster.search.skills;

import org.jspecify.annotations.NullMarked;
