@NullMarked
package io.muster.search.pages;

import org.jspecify.annotations.NullMarked;
