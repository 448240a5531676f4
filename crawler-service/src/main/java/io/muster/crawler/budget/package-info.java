@NullMarked
package io.muster.crawler.budget;

import org.jspecify.annotations.NullMarked;
